import { scaleToKeep } from '../../formats/brand.ts';

const MAX_FILE_MEGABYTES = 30;
const UNREADABLE = 'That file cannot be read as a picture. Choose a PNG, JPEG, WebP or SVG.';
const SVG_ROOT = /<svg\b[^>]*>/;

/** Browsers disagree on the size of a drawing that states none, and do not show one that was cut out of a page. */
function standingAlone(root: string): string {
  const box = /\sviewBox\s*=\s*["']([^"']+)/
    .exec(root)?.[1]
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const scale = box && scaleToKeep(box[2], box[3]);
  const size = box && scale ? ` width="${Math.ceil(box[2] * scale)}" height="${Math.ceil(box[3] * scale)}"` : '';
  const namespace = /\sxmlns\s*=/.test(root) ? '' : ' xmlns="http://www.w3.org/2000/svg"';
  const rest = size ? root.replace(/\s(width|height)\s*=\s*("[^"]*"|'[^']*')/g, '') : root;
  return rest.replace('<svg', `<svg${namespace}${size}`);
}

function dataUrlOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** As an image, an SVG runs no script and fetches nothing. */
async function rasterized(file: File): Promise<string> {
  const isDrawing = /^\s*</.test(await file.slice(0, 200).text());
  const source = isDrawing
    ? new Blob([(await file.text()).trim().replace(SVG_ROOT, standingAlone)], { type: 'image/svg+xml;charset=utf-8' })
    : file;
  const image = new Image();
  image.src = await dataUrlOf(source);
  await image.decode();
  const scale = Math.min(scaleToKeep(image.width, image.height), isDrawing ? Infinity : 1);
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL('image/png');
}

function control(form: HTMLFormElement, name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

/** Puts the chosen file into the form as a PNG. The form is not sent meanwhile. */
async function takePicture(form: HTMLFormElement, chooser: HTMLInputElement, role: string): Promise<void> {
  const file = chooser.files?.[0];
  if (!file) return;
  // The file itself is never sent.
  chooser.value = '';
  const status = document.getElementById(`${role}-status`) as HTMLElement;
  const isTooLarge = file.size > MAX_FILE_MEGABYTES * 2 ** 20;
  form.ariaBusy = 'true';
  const png = isTooLarge ? undefined : await rasterized(file).catch(() => undefined);
  form.ariaBusy = null;
  status.hidden = false;
  status.className = png ? 'muted' : 'notice bad';
  if (png) status.textContent = `Chosen: ${file.name}`;
  else status.textContent = isTooLarge ? `A file has at most ${MAX_FILE_MEGABYTES} MB.` : UNREADABLE;
  if (!png) return;
  control(form, `${role}-removed`).checked = false;
  control(form, role).value = png;
  control(form, role).dispatchEvent(new Event('input', { bubbles: true }));
}

/** Works the brand's choosers of files and colors. */
export function enlivenBrand(): void {
  for (const chooser of document.querySelectorAll<HTMLInputElement>('[data-draws]')) {
    const [form, role] = [chooser.form as HTMLFormElement, chooser.dataset.draws as string];
    chooser.addEventListener('change', () => void takePicture(form, chooser, role));
    control(form, role).addEventListener('input', () => {
      (control(form, `${role}-removed`).parentElement as HTMLElement).hidden = !control(form, role).value;
    });
  }
  for (const picker of document.querySelectorAll<HTMLInputElement>('[data-picks]')) {
    const field = control(picker.form as HTMLFormElement, picker.dataset.picks as string);
    picker.addEventListener('input', ({ isTrusted }) => {
      // Text that is put back into the form is announced too, and an empty field must stay so.
      if (isTrusted) field.value = picker.value;
    });
    field.addEventListener('input', () => {
      const hex = /^#?([\da-f]{6})$/i.exec(field.value.trim())?.[1];
      if (hex) picker.value = `#${hex}`;
    });
  }
}

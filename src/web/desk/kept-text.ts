/*
 * What is typed in a form is kept in its tab's storage until it is saved, and so outlasts a reload, a lost connection
 * and signing in again. The version that it was typed against is kept with it.
 */

const SENT = 'reckon-desk-sent';

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;
type Values = Record<string, string | boolean>;

const form = document.querySelector<HTMLFormElement>('[data-keeps-text]');
const key = `reckon-desk ${form?.action}`;
const controls = [
  ...(form?.querySelectorAll<Control>('input:not([type="hidden"]), textarea, select, [name="version"]') ?? []),
];
const drawn = JSON.stringify(values());
let isLeaving = false;

function isBox(control: Control): control is HTMLInputElement {
  return control.type === 'checkbox';
}

function values(): Values {
  return Object.fromEntries(
    controls.map((control) => [control.name, isBox(control) ? control.checked : control.value]),
  );
}

function isUnsaved(): boolean {
  return form?.dataset.keepsText === 'unsaved' || JSON.stringify(values()) !== drawn;
}

function keep(): void {
  if (isUnsaved()) sessionStorage.setItem(key, JSON.stringify(values()));
  else sessionStorage.removeItem(key);
}

function offerToDiscard(): void {
  const discard = Object.assign(document.createElement('button'), { type: 'button', className: 'button small' });
  discard.append('Discard it');
  discard.addEventListener('click', () => {
    sessionStorage.removeItem(key);
    isLeaving = true;
    location.reload();
  });
  const notice = Object.assign(document.createElement('div'), { className: 'notice warn desk-heading' });
  notice.append('What you typed here earlier is back in the form. It is not saved.', discard);
  form?.parentElement?.before(notice);
}

function restore(kept: Values): void {
  for (const control of controls) {
    if (isBox(control)) control.checked = kept[control.name] === true;
    else control.value = String(kept[control.name]);
  }
  offerToDiscard();
  for (const control of controls) control.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Leaving the page now is no loss: the form is being sent, or the editor is only switching to another game's. */
export function allowLeaving(): void {
  isLeaving = true;
}

/** Call it as a form is sent. If good news comes back, the form's text is forgotten. */
export function noteSent(sent: HTMLFormElement): void {
  if (sent !== form) return;
  sessionStorage.setItem(SENT, key);
  allowLeaving();
}

export function keepText(): void {
  const sent = sessionStorage.getItem(SENT);
  sessionStorage.removeItem(SENT);
  if (sent && document.querySelector('#flash .good')) sessionStorage.removeItem(sent);
  if (!form) return;

  const kept: Values = { ...values(), ...JSON.parse(sessionStorage.getItem(key) ?? '{}') };
  const hasOtherText = Object.entries(values()).some(([name, value]) => name !== 'version' && kept[name] !== value);
  if (hasOtherText && !isUnsaved()) restore(kept);
  keep();
  form.addEventListener('input', () => {
    isLeaving = false;
    keep();
  });
  // The tab may be closing, and its storage with it.
  addEventListener('beforeunload', (event) => {
    if (isUnsaved() && !isLeaving) event.preventDefault();
  });
}

import { mount } from '../../src/web/app/mount.tsx';
import { browserStorage } from '../../src/web/storage/browser.ts';

const unmounts = new Map<string, () => void>();

/** What a test's own page can do. Each app is named by its element's ID, and has the storage of that name. */
export const apps = {
  mount(id: string) {
    const site = { root: '/', base: '/', name: 'Reckon', isStatic: false };
    unmounts.set(id, mount(document.getElementById(id) as HTMLElement, { site, storage: browserStorage(`/${id}/`) }));
  },
  unmount: (id: string) => unmounts.get(id)?.(),
};

Object.assign(window, { apps });

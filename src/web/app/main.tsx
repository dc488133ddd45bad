import { registerServiceWorker } from '../offline/register.ts';
import { browserStorage } from '../storage/browser.ts';
import { mount } from './mount.tsx';
import { readSiteSettings } from './site.ts';

const site = readSiteSettings(document.documentElement);
mount(document.getElementById('app') as HTMLElement, { site, storage: browserStorage(site.root), keysFrom: window });
if (!site.isEmbedded) registerServiceWorker(site);

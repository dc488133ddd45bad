export { type Refusal, RefusalError } from './math/refusal.ts';

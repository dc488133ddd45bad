import type { Value } from '../src/core/message.ts';
declare module '../src/ui/kit/say.tsx' {
  interface TaggedValues {
  }
}

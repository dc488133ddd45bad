import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isRefusal, type Refusal } from '../../../../core/refusal.ts';
import { worded } from '../../../../language/say.ts';

export interface Action {
  readonly isBusy: boolean;
  /** Why the last one was refused, if it was. */
  readonly notice: VNode | undefined;
  /** Does nothing while another is under way. `then` follows a success. */
  run<Result>(work: () => Promise<Result>, then?: (result: Exclude<Result, Refusal>) => void): Promise<void>;
}

/** One request at a time, at the press of a button. */
export function useAction(): Action {
  const underWay = useRef(false);
  const [{ isBusy, refusal }, setState] = useState<{ isBusy: boolean; refusal?: Refusal }>({ isBusy: false });
  return {
    isBusy,
    notice: refusal && <Trouble refusal={refusal} />,
    async run(work, then) {
      if (underWay.current) return;
      underWay.current = true;
      setState({ isBusy: true });
      const result = await work().finally(() => {
        underWay.current = false;
      });
      setState({ isBusy: false, refusal: isRefusal(result) ? result : undefined });
      if (!isRefusal(result)) then?.(result as Exclude<typeof result, Refusal>);
    },
  };
}

export function Trouble({ refusal }: { readonly refusal: Refusal }): VNode {
  return (
    <p class="notice bad" role="alert">
      {worded(refusal.message)}
    </p>
  );
}

/** A handler for a form's `onSubmit`, which is given the fields by name. */
export function submitting(
  handle: (fields: Readonly<Record<string, string>>) => unknown,
): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    handle(Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement)) as Record<string, string>);
  };
}

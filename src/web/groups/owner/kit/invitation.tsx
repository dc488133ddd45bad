import type { ComponentChildren, VNode } from 'preact';
import { say } from '../../../../language/say.ts';
import { QrCode } from '../../../../ui/kit/qr-code.tsx';
import { Say } from '../../../../ui/kit/say.tsx';
import { type App, useApp } from '../../../app/context.ts';
import './kit.css';

export function joinLink({ hrefOf, toShare }: App, code: string): string {
  return toShare(`${hrefOf({ page: 'join' })}#${code}`);
}

/** As somebody would type it. */
export function JoinAddress(): VNode {
  const { hrefOf, toShare } = useApp();
  return (
    <b dir="ltr" translate={false}>
      {toShare(hrefOf({ page: 'join' })).replace(/^https?:\/\//, '')}
    </b>
  );
}

export function Code({ code }: { readonly code: string }): VNode {
  return (
    <b class="owner-code notranslate" dir="ltr" translate={false}>
      {code}
    </b>
  );
}

/** A group's code or a member's pass, to type or to scan. It scales with the font size. */
export function Invitation({
  code,
  children,
}: {
  readonly code: string;
  readonly children?: ComponentChildren;
}): VNode {
  return (
    <div class="invitation">
      <QrCode text={joinLink(useApp(), code)} label={say('owner.qrCodeLabel')} />
      <div>
        <p>
          <Say id="owner.howToJoin" values={{ address: <JoinAddress /> }} />
        </p>
        <Code code={code} />
        {children}
      </div>
    </div>
  );
}

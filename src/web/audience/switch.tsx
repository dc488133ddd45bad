import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../../language/say.ts';
import { useApp } from '../app/context.ts';
import { allowCounting, allowsCounting, hasPrivacyControl } from './consent.ts';

function CountingSwitch(): VNode {
  const app = useApp();
  const [isAllowed, setAllowed] = useState(allowsCounting(app));
  return (
    <label>
      <input
        type="checkbox"
        checked={isAllowed}
        disabled={hasPrivacyControl()}
        onChange={({ currentTarget: { checked } }) => {
          allowCounting(app, checked);
          setAllowed(checked);
        }}
      />{' '}
      {say('audience.switch')}
    </label>
  );
}

export function CountingPanel(): VNode {
  return (
    <section class="card stack" aria-labelledby="counting-title">
      <h2 id="counting-title">{say('audience.panel')}</h2>
      <p class="muted">{say('audience.explanation')}</p>
      <CountingSwitch />
      {hasPrivacyControl() && <p class="muted">{say('audience.privacyControl')}</p>}
    </section>
  );
}

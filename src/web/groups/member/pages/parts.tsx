import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say, worded } from '../../../../language/say.ts';
import { Say } from '../../../../ui/kit/say.tsx';
import { type App, useApp } from '../../../app/context.ts';
import { useObserved } from '../../../kit/hooks.ts';
import { refuseGroup } from '../../refusals.ts';
import type { Seat } from '../../secrets.ts';
import { whenOf } from '../../when.ts';
import { senderOf } from '../sending/sender.ts';
import { readOutbox } from '../store/outbox.ts';
import { signOut } from '../store/seats.ts';
import './member.css';

export function groupHref(app: App, { group }: Seat): string {
  return `${app.hrefOf({ page: 'group' })}#${group}`;
}

interface PageLinkProps {
  readonly href: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Changes the page in place, so that a browser that stores nothing still remembers its member. */
export function PageLink({ href, children, ...props }: PageLinkProps): VNode {
  const { navigation } = useApp();
  const follow = (event: MouseEvent): void => {
    navigation.followInPlace(event);
    if (event.defaultPrevented) scrollTo(0, 0);
  };
  return (
    <a href={href} {...props} onClick={follow}>
      {children}
    </a>
  );
}

export function deadlineText(due: string): string {
  return say('member.due', { when: whenOf(due) });
}

/** Whether the member's work has reached the server. With `isQuiet`, it speaks only when something is stuck. */
export function SendingState({ seat, isQuiet }: { readonly seat: Seat; readonly isQuiet?: boolean }): VNode {
  const app = useApp();
  useObserved(app.history.arrivals);
  const refusal = useObserved(senderOf(app).refusals)[seat.member];
  const isWaiting = readOutbox(app, seat).length > 0;
  if (!isWaiting || !refusal) {
    return (
      <p class="member-sending muted">{!isQuiet && (isWaiting ? say('member.sending') : say('member.allSent'))}</p>
    );
  }
  return (
    <p class="member-sending notice warn" role="alert">
      {refusal.code !== 'offline' && worded(refusal.message)} {say('member.notSent')}
    </p>
  );
}

/** Stands for a group that no longer knows this device. */
export function Ended({ seat }: { readonly seat: Seat }): VNode {
  const app = useApp();
  return (
    <>
      <p class="notice warn" role="alert">
        {worded(refuseGroup('unknown-token').message)} {say('member.askForPass')}
      </p>
      <p class="row">
        <PageLink class="button small" href={app.hrefOf({ page: 'join' })}>
          {say('member.enterCode')}
        </PageLink>
        <button type="button" class="button small" onClick={() => signOut(app, [seat])}>
          {say('member.forget')}
        </button>
      </p>
    </>
  );
}

/** Stands for the page of a group that this device is not in, or no longer. */
export function Outside({ seat }: { readonly seat?: Seat }): VNode {
  const app = useApp();
  return (
    <div class="page">
      <h1>{seat ? <bdi>{seat.groupName}</bdi> : say('title.groups')}</h1>
      {seat ? (
        <Ended seat={seat} />
      ) : (
        <>
          <p>{say('member.outside')}</p>
          <p class="row">
            <PageLink class="button primary" href={app.hrefOf({ page: 'join' })}>
              {say('title.join')}
            </PageLink>
            <a class="button" href={app.hrefOf({ page: 'home' })}>
              {say('host.todaysPuzzles')}
            </a>
          </p>
        </>
      )}
    </div>
  );
}

export function SignedInAs({ seat }: { readonly seat: Seat }): VNode {
  return <Say id="member.as" values={{ nickname: <bdi>{seat.nickname}</bdi> }} />;
}

interface ConfirmedProps {
  readonly label: string;
  readonly yes: string;
  readonly onYes: () => unknown;
  /** What will happen. */
  readonly children: ComponentChildren;
}

/** A button that asks first. */
export function Confirmed({ label, yes, onYes, children }: ConfirmedProps): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
        {label}
      </button>
      {isAsking && (
        <div class="member-question notice warn stack">
          <p role="alert">{children}</p>
          <button type="button" class="button danger" onClick={onYes}>
            {yes}
          </button>
        </div>
      )}
    </>
  );
}

/** Signs out of every group, since a device has one person at a time. */
export function SignOut({ seats, label }: { readonly seats: readonly Seat[]; readonly label: string }): VNode {
  const app = useApp();
  return (
    <Confirmed label={label} yes={say('member.signOutNow')} onYes={() => signOut(app, seats)}>
      {say('member.signOutAbout', { count: seats.length })}
    </Confirmed>
  );
}

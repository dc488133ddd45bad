import type { VNode } from 'preact';

const EMAIL = /^(?:mailto:)?([^\s@:/?]+@[^\s@:/?]+)$/i;
const WEB_ADDRESS = /^https?:\/\/\S+$/i;

/** Nothing unless the contact is an email address. */
export function emailOf(contact: string): string | undefined {
  return EMAIL.exec(contact)?.[1];
}

/** The publisher's contact: a link if it is an email or web address, and otherwise the text as it is. */
export function Contact({ contact }: { readonly contact: string }): VNode {
  const email = emailOf(contact);
  if (email) return <a href={`mailto:${email}`}>{email}</a>;
  return WEB_ADDRESS.test(contact) ? <a href={contact}>{contact}</a> : <span>{contact}</span>;
}

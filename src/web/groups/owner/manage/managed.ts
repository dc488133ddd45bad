import type { OwnedGroup } from '../../../../formats/groups.ts';

/** What each part of a group's page is given. */
export interface Managed {
  readonly group: OwnedGroup;
  /** The owner's key. */
  readonly secret: string;
  /** Fetches the group again, after a change. */
  readonly reload: () => void;
}

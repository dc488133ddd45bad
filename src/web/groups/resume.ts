/** The text that is there while this device is in a group. */
export const SEATS_KEY = 'groups';

import type { Values } from './values.ts';

export const ABSENT = -1;

/** Distinct values, indexed by residue. */
export class ValueSet {
  readonly ids: number[] = [];
  /** Set on a table once it is complete. */
  isSealed = false;
  private readonly values: Values;
  /** Open addressing; a slot holds a value's number plus one. */
  private slots: Int32Array;

  constructor(values: Values, expectedSize = 4) {
    this.values = values;
    this.slots = new Int32Array(powerOfTwoAbove(2 * expectedSize));
  }

  /** The member that equals the draft, or `ABSENT`. */
  findDraft(): number {
    return this.slots[this.slotOfDraft()] - 1;
  }

  /** The member that equals the draft, which is kept and added if there is none. */
  addDraft(): number {
    const slot = this.slotOfDraft();
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    const id = this.values.keep();
    this.slots[slot] = id + 1;
    if (this.ids.push(id) * 2 > this.slots.length) this.grow();
    return id;
  }

  private slotOfDraft(): number {
    const { values, slots } = this;
    const mask = slots.length - 1;
    let slot = homeSlot(values.residues[values.draft], mask);
    while (slots[slot] !== 0 && !values.areEqual(slots[slot] - 1, values.draft)) slot = (slot + 1) & mask;
    return slot;
  }

  private grow(): void {
    const slots = new Int32Array(this.slots.length * 4);
    const mask = slots.length - 1;
    for (const id of this.ids) {
      let slot = homeSlot(this.values.residues[id], mask);
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = id + 1;
    }
    this.slots = slots;
  }
}

function homeSlot(residue: number, mask: number): number {
  return Math.imul(residue, 0x9e3779b1) >>> Math.clz32(mask);
}

export function powerOfTwoAbove(size: number): number {
  return 1 << (32 - Math.clz32(size));
}

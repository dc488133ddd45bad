import type { Forms } from './forms.ts';
import { NONE } from './handles.ts';
import { borrowDoubles, borrowWords } from './memory.ts';
import type { Value, Values } from './values.ts';

/** Distinct values, indexed by residue. */
export class ValueSet {
  readonly members: Value[] = [];
  /** Set on a table once it is complete. */
  isComplete = false;
  private readonly values: Values;
  /** Open addressing. */
  private slots: Int32Array;
  private nearestDoubles: Float64Array | undefined = undefined;

  constructor(values: Values, expectedSize: number) {
    this.values = values;
    this.slots = borrowWords(powerOfTwoAbove(2 * expectedSize));
  }

  /** The member that equals the draft, or `NONE`. */
  findDraft(): Value {
    return this.slots[this.slotOfDraft()] as Value;
  }

  /** Some member with this residue, or `NONE`. */
  findResidue(residue: number): Value {
    const { values, slots } = this;
    const mask = slots.length - 1;
    let slot = homeSlot(residue, mask);
    let member = slots[slot] as Value;
    while (member !== NONE && values.residueOf(member) !== residue) {
      slot = (slot + 1) & mask;
      member = slots[slot] as Value;
    }
    return member;
  }

  /** The member that equals the draft, which is kept and added if there is none. */
  addDraft(): Value {
    const slot = this.slotOfDraft();
    return (this.slots[slot] as Value) || this.keepIn(slot);
  }

  /** Adds the draft to a table, with the forms that make it. */
  takeDraft(forms: Forms): void {
    this.values.addForms(this.addDraft(), forms);
  }

  /** A quicker `takeDraft`, for a table whose members are all whole numbers from 1 to `SAFE`. */
  takeWhole(whole: number, forms: Forms): void {
    const { values, slots } = this;
    const mask = slots.length - 1;
    let slot = homeSlot(values.residueOfWhole(whole), mask);
    while (slots[slot] !== NONE && !values.isWritten(slots[slot] as Value, whole)) slot = (slot + 1) & mask;
    if (slots[slot] === NONE) values.draftWhole(whole);
    values.addForms((slots[slot] as Value) || this.keepIn(slot), forms);
  }

  /** The nearest double to each member of a complete table. */
  doubles(): Float64Array {
    if (!this.nearestDoubles) {
      this.nearestDoubles = borrowDoubles(this.members.length);
      for (let at = 0; at < this.members.length; at++)
        this.nearestDoubles[at] = this.values.nearestDouble(this.members[at]);
    }
    return this.nearestDoubles;
  }

  clear(): void {
    this.members.length = 0;
    this.slots.fill(NONE);
  }

  private keepIn(slot: number): Value {
    const value = this.values.keep();
    this.slots[slot] = value;
    if (this.members.push(value) * 2 > this.slots.length) this.grow();
    return value;
  }

  private slotOfDraft(): number {
    const { values, slots } = this;
    const mask = slots.length - 1;
    let slot = homeSlot(values.residueOf(values.draft), mask);
    while (slots[slot] !== NONE && !values.areEqual(slots[slot] as Value, values.draft)) slot = (slot + 1) & mask;
    return slot;
  }

  private grow(): void {
    const slots = borrowWords(this.slots.length * 4);
    const mask = slots.length - 1;
    for (const value of this.members) {
      let slot = homeSlot(this.values.residueOf(value), mask);
      while (slots[slot] !== NONE) slot = (slot + 1) & mask;
      slots[slot] = value;
    }
    this.slots = slots;
  }
}

const homeSlot = (residue: number, mask: number): number => Math.imul(residue, 0x9e3779b1) >>> Math.clz32(mask);

export function powerOfTwoAbove(size: number): number {
  return 1 << (32 - Math.clz32(size));
}

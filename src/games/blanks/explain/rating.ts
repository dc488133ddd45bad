import { printQuantity, type Quantity } from '../rules/quantity.ts';
import type { Template } from '../rules/template.ts';
import type { Claim } from './claims.ts';
import type { Approach } from './explanation.ts';
import { wholeOf } from './numbers.ts';
import { isSum } from './splits.ts';

function approachOfClaim(claim: Claim): Approach | undefined {
  switch (claim.kind) {
    case 'squares':
    case 'like-roots':
      return 'root-identity';
    case 'unroot':
      return claim.from.expression.kind === 'operation' && claim.from.expression.operator !== 'root'
        ? 'root-identity'
        : undefined;
    case 'largest':
    case 'range':
    case 'factor':
    case 'multiple':
      return isSum(claim.split.operator) ? 'remainder-range' : 'factor-bound';
    default:
      return undefined;
  }
}

/** An argument is named after its first idea, and is `cases` if it has none. */
export function approachOf(claims: readonly Claim[]): Approach {
  return claims.map(approachOfClaim).find(Boolean) ?? 'cases';
}

/** 0 for a whole number, and more the longer a fraction or root is to write. */
function awkwardnessOf(value: Quantity): number {
  return wholeOf(value) === undefined ? Math.max(1, printQuantity(value).length - 2) / 3 : 0;
}

/** The effort at which each difficulty above 1 begins. */
const THRESHOLDS = [7, 11, 15, 20];

/** An idea costs more than a case, and a case more for each blank and for awkward numbers. */
export function effortOfArgument({ blanks }: Template, claims: readonly Claim[]): number {
  const effortOf = (claim: Claim): number => {
    if (claim.kind === 'search') return Infinity;
    if (claim.kind === 'conclusion') return claim.solutions.length / 2;
    if (claim.kind !== 'cases') return approachOfClaim(claim) === 'root-identity' ? 4 : 2;
    return claim.cases.reduce(
      (sum, { value, partner = value }) => sum + blanks / 3 + awkwardnessOf(value) + awkwardnessOf(partner),
      0,
    );
  };
  return claims.reduce((sum, claim) => sum + effortOf(claim), 0);
}

/** From 1 to 5. */
export function difficultyOf(template: Template, claims: readonly Claim[]): number {
  const effort = effortOfArgument(template, claims);
  return 1 + THRESHOLDS.filter((threshold) => effort >= threshold).length;
}

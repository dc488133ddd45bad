import { joined, type MessageId } from '../../core/message.ts';
import { catchRefusal, isRefusal, orThrow } from '../../core/refusal.ts';

/** Runs a solver, which says only what is wrong, and follows each of these refusals with advice on the command's flags. */
export function withAdvice<Result>(
  advice: readonly (readonly [MessageId, string])[],
  solve: () => Result,
  between = '. ',
): Result {
  const result = catchRefusal(solve);
  if (!isRefusal(result)) return result;
  const reason = result.message;
  const remedy = advice.find(([id]) => typeof reason === 'object' && reason.id === id)?.[1];
  return orThrow<Result>(remedy ? { ...result, message: joined([reason, remedy], between) } : result);
}

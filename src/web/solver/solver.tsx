import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isRefusal, type Refusal } from '../../core/refusal.ts';
import { loadRuleSets, type OfferedRules } from '../../games/rule-sets.ts';
import type { IdeasQuestion, PageOfIdeas } from '../../games/solver.ts';
import { say, worded } from '../../language/say.ts';
import { MAX_TILES } from '../../search/limits.ts';
import { type App, useApp } from '../app/context.ts';
import { Share } from '../kit/share.tsx';
import { TYPING_PAUSE_MS, useWork } from '../kit/use-work.ts';
import { exampleOf, type Form, formIn, fragmentOf, questionIn, targetIn } from './form.ts';
import { Ideas, summaryOf } from './ideas.tsx';
import { Targets } from './targets.tsx';
import './solver.css';

export async function loadSolverPage(): Promise<() => VNode> {
  const ruleSets = await loadRuleSets();
  return () => <SolverPage ruleSets={ruleSets} />;
}

async function findIdeas(
  app: App,
  asked: IdeasQuestion | Refusal,
  signal: AbortSignal,
): Promise<PageOfIdeas | Refusal> {
  return isRefusal(asked) ? asked : app.runJob('pageOfIdeas', asked, { signal });
}

function toneOf(result?: PageOfIdeas | Refusal): string {
  if (!result || isRefusal(result)) return !result || result.code === 'empty' ? '' : 'bad';
  return result.value === result.target ? 'good' : 'warn';
}

function SolverPage({ ruleSets }: { readonly ruleSets: readonly OfferedRules[] }): VNode {
  const { hrefOf, toShare } = useApp();
  const [{ form, page }, setAsked] = useState(() => ({ form: formIn(location.hash, ruleSets), page: 0 }));
  const answer = useRef<HTMLParagraphElement>(null);
  const rules = ruleSets.find(({ id }) => id === form.rules);
  const question = useMemo(() => questionIn(form, rules), [rules, form.numbers, form.center]);
  const target = useMemo(() => targetIn(form), [form.target]);
  const asked = useMemo(() => {
    if (isRefusal(question)) return question;
    return isRefusal(target) ? target : { ...question, target, page };
  }, [question, target, page]);
  const { result, pending } = useWork(asked, findIdeas, TYPING_PAUSE_MS);
  const found = isRefusal(result) ? undefined : result;
  const said = isRefusal(result) ? worded(result.message) : result ? summaryOf(result) : say('solver.working');
  const path = hrefOf({ page: 'solver' }) + fragmentOf(form);

  // The address follows the form, once typing rests: Safari allows few changes in a row.
  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, '', path), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [path]);

  const change = (typed: Partial<Form>): void => setAsked((old) => ({ form: { ...old.form, ...typed }, page: 0 }));
  const switchTo = (next: OfferedRules): void => {
    const isUntouched = rules && fragmentOf(form) === fragmentOf(exampleOf(rules));
    change(isUntouched ? exampleOf(next) : { rules: next.id });
  };
  const showAnswer = (): void => answer.current?.scrollIntoView({ block: 'nearest' });
  const field = (name: keyof Form, label: string, help?: string): VNode => (
    <div class={`field solver-${name}`}>
      <label for={`solver-${name}`}>{label}</label>
      <input
        id={`solver-${name}`}
        value={form[name]}
        dir="ltr"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-describedby={help && `solver-${name}-help`}
        onInput={(event) => change({ [name]: event.currentTarget.value })}
      />
      {help && <small id={`solver-${name}-help`}>{help}</small>}
    </div>
  );

  return (
    <div class="wide solver" data-game={rules?.game}>
      <h1>{say('title.solver')}</h1>
      <p class="lede">{say('solver.lede')}</p>
      <div class="solver-columns">
        <div class="solver-form">
          <fieldset class="tabs" aria-label={say('solver.rules')}>
            {ruleSets.map((set) => (
              <button key={set.id} type="button" aria-pressed={set === rules} onClick={() => switchTo(set)}>
                {worded(set.name)}
              </button>
            ))}
          </fieldset>
          {rules && <p class="muted">{worded(rules.summary)}</p>}
          {field('numbers', say('solver.numbers'), say('solver.numbersHelp', { most: MAX_TILES }))}
          {field('target', say('solver.target'))}
          {rules?.hasCenter && field('center', say('solver.center'), say('solver.centerHelp'))}
        </div>
        <div class="solver-answer stack" aria-busy={pending}>
          <p ref={answer} role="status" class={`notice ${toneOf(result)}`}>
            {said}
          </p>
          {found && found.total > 0 && (
            <Ideas found={found} onTurn={(pages) => !pending && setAsked({ form, page: page + pages })} />
          )}
          {found && <Share text={toShare(path)} copyLabel={say('solver.copyLink')} isMinor />}
        </div>
        {rules && !isRefusal(question) && (
          <Targets
            question={question}
            hundreds={rules.hundreds}
            target={isRefusal(target) ? undefined : target}
            said={said}
            onPick={(picked) => {
              change({ target: `${picked}` });
              showAnswer();
            }}
          />
        )}
      </div>
    </div>
  );
}

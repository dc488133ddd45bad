import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { say } from '../../language/say.ts';
import type { Game } from '../../player/game.ts';
import { reportQuery, type Submission } from '../../player/report.ts';
import { useApp } from '../app/context.ts';

interface ReportLinkProps {
  readonly game: Game;
  /** The last thing that the player submitted on this page. */
  readonly last?: Submission;
}

export function ReportLink({ game, last }: ReportLinkProps): VNode {
  const { site } = useApp();
  const query = useMemo(() => reportQuery(game, last), [game, last]);
  return <a href={`${site.base}corrections?${query}`}>{say('host.report')}</a>;
}

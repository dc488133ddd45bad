// The styles of every game's figure, and of a list of solutions.
import './puzzle-figure.css';
import './solution-list.css';

import.meta.glob('../../games/*/present/figure.css', { eager: true });

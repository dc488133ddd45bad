// The entry of the styles that only pages which run from right to left load.
import '../../ui/layout/right-to-left.css';

import.meta.glob('../../games/*/present/right-to-left.css', { eager: true });

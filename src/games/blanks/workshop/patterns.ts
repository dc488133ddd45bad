import type { BlanksLevel } from '../puzzle.ts';

const patterns = (text: string): string[] => text.trim().split(/\s+/);

/** The left sides that puzzles are made from, by number of blanks. `n` is a small constant and `N` a larger one. */
export const PATTERNS: Readonly<Record<BlanksLevel, readonly string[]>> = {
  standard: patterns(`
    n*_+n*_   (_+n)*(_+n)   _*(_+n)+N

    _*_+_     _*_-_       _*(_+_)      _*(_-_)      _*_*_        _*_*_+N     _*_/_        N-_*_-_
    _*_+n*_   _*_-n*_     n*_-_*_      n*(_*_+_)    (_*_+n)*_    (_*_-n)*_   (_*_+N)/_    (_+_)*(_+n)
    _^2+_*_   _^2-_*_     _^_-_        √(_*_)*_     √_*√_+n*_

    _*_+_*_   _*_-_*_     _*_*_+_      _*_*_-_      _*_-_/_      _*(_+_)+_   _*(_+_)-_    (_+_)*(_+_)
    _*_*(_+_)             (_*_+_)*_    (_*_-_)*_    _*_*_+n*_

    _*_*_+_*_             _*_*_-_*_    (_*_+_)*_+_  (_*_+_)*(_+_)
  `),
  master: patterns(`
    _*_       _/_         n*_+n*_      _*(_+n)

    _*_+_     _*_-_       _/_+_        _-_/_        _*_*_        _*_/_       _*(_+_)      _*(_-_)
    (_+_)/_   (_-_)/_     _/(_-_)      _/(_*_)      _+_+_        _+_-_       _*_+n*_      _^2+_*_
    _^2*_-_   √(_*_)*_    (_*_+n)*_    (_+_)^2*_

    _*_+_*_   _*_-_*_     _*_+_/_      _/_+_/_      _/_-_*_      _*_*_+_     _*(_+_)-_    (_+_)*(_+_)
    (_+_)*(_-_)           (_+_)/(_-_)  (_*_+_)*_

    _*_*_+_*_             _*_*_-_*_    _*_*(_+_)-_
  `),
};

/** Too plain for a daily puzzle, but right for a teacher's topic. A pair is the best drill, so those come oftener. */
export const TOPIC_PATTERNS: readonly string[] = patterns(`
  _+_ _+_   _-_ _-_     _*_ _*_      _/_ _/_
  _+_       _-_         _*_          _/_          _+_+_        n+_+_       _+_+N       n+_+_+n
  _+_-_     _+_-n       _+_+n-n      _-_+N        N-(_+_)      N-(_-_)     n*_*_       _*_*_
  _/_+_     _/_-_       N/_+_        (_+_)/_      N*_/_        N/(_/_)
  _+_*_     _-_*_       n+_*_        N-_*_        _+n*_        _+_/_       n*(_+_)     (_+_)*n     (_-_)*_     (_+_)/n
  _^_       _^2+_       _^2-_        _^2+_^2      _^2-_^2      _^3-_^2     _^2*_       2^_+_       _^_+_       (_+_)^2+n
  _^2+n*_   _^3+_*_     _^2+_^2+_
  √_+_      √_*_        √_+√_        √(_+_)       √(_*_)       √(_+_)+n    √(_*_)+n    n*√_+_      √(_*_+_)    √(_+_)*_
  √(N+_*_)  √(N-_)+_    √_*√_
`);

/** Whole keys for a Master keypad. */
export const WHOLE_KEYS: readonly string[] = patterns('1 2 3 4 5 6 8 9 10 12');

/** Each family shares denominators or roots, so that its members combine into whole numbers. */
export const FRACTION_FAMILIES: readonly (readonly string[])[] = [
  '1/4 1/2 3/4 5/4 3/2 5/2',
  '1/6 1/3 1/2 2/3 5/6 4/3 3/2',
  '1/4 1/3 1/2 2/3 3/4 4/3 3/2',
  '1/5 2/5 1/2 3/5 4/5 5/4 5/2',
].map(patterns);

/** Halves and quarters, tenths, and fifths: the members of each also combine into whole numbers. */
export const DECIMAL_FAMILIES: readonly (readonly string[])[] = [
  '0.25 0.5 0.75 1.25 1.5 2.5',
  '0.25 0.75 1.25 1.75 2.25 0.5',
  '0.5 1.5 2.5 3.5 4.5 7.5',
  '0.2 0.4 0.6 0.8 1.2 1.6',
  '0.1 0.2 0.4 0.5 0.8 2.5',
  '0.3 0.7 1.3 1.7 0.4 0.6',
  '0.4 0.6 1.4 1.6 2.4 3.6',
  '0.1 0.9 1.1 1.9 0.5 2.8',
  '0.2 0.8 1.2 1.8 1.5 2.5',
  '0.15 0.35 0.65 0.85 0.5 1.5',
].map(patterns);

export const ROOT_FAMILIES: readonly (readonly string[])[] = [
  '√2 √8 √18 √3 √12 √27',
  '√2 √8 √3 √12 √6 √24',
  '√2 √8 √18 √32 √50 √3',
  '√2 √8 √5 √20 √45 √10',
  '√3 √12 √27 √48 √5 √20',
].map(patterns);

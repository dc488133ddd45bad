import { useEffect, useState } from 'preact/hooks';

/** The value, a frame late: for what is costly to draw and should not hold up the verdict. */
export function useAfterPaint<Value>(value: Value): Value {
  const [painted, setPainted] = useState(value);
  useEffect(() => setPainted(value), [value]);
  return painted;
}

export default function work({ input }) {
  while (input === 'spin');
  if (input === 'throw') throw new Error('A bug');
  return input;
}

// Loaded into a process with --import. Its clock starts at TEST_NOW and ticks on; its parent may set it by message.
const RealDate = Date;
let offset = RealDate.parse(process.env.TEST_NOW) - RealDate.now();

globalThis.Date = new Proxy(RealDate, {
  construct: (_, parts) => (parts.length > 0 ? new RealDate(...parts) : new RealDate(RealDate.now() + offset)),
  get: (_, name) => (name === 'now' ? () => RealDate.now() + offset : RealDate[name]),
});

if (process.channel) {
  process.on('message', (time) => {
    offset = RealDate.parse(time) - RealDate.now();
    process.send('set');
  });
  process.on('disconnect', () => process.exit());
  process.channel.unref();
}

const parts = import.meta.glob(["../../**/locales/pl.{js,ts}", "!**/games/*/locales/*"], {
  eager: true,
  import: "default",
});
export default Object.assign({}, ...Object.values(parts));

const parts = import.meta.glob(["../../**/locales/es.{js,ts}", "!**/games/*/locales/*"], {
  eager: true,
  import: "default",
});
export default Object.assign({}, ...Object.values(parts));

const parts = import.meta.glob(["../../**/locales/sv.{js,ts}", "!**/games/*/locales/*"], {
  eager: true,
  import: "default",
});
export default Object.assign({}, ...Object.values(parts));

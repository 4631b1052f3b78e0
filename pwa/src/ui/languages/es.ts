const folders = import.meta.glob(["../../**/locales/es.ts", "!../../games/*/locales/*"], {
  eager: true,
  import: "default",
});

export default Object.assign({}, ...Object.values(folders));

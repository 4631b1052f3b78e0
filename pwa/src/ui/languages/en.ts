const folders = import.meta.glob(["../../../**/locales/en.{ts,js}", "!../../../**/games/*/locales/*"], {
  eager: true,
  import: "default",
});

export default Object.assign({}, ...Object.values(folders));

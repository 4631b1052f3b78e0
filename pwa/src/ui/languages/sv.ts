const folders = import.meta.glob(["../../../**/locales/sv.{ts,js}", "!../../../**/games/*/locales/*"], {
  eager: true,
  import: "default",
});

export default Object.assign({}, ...Object.values(folders));

const folders = import.meta.glob(
  ["../../**/locales/pl.ts", "!../../games/*/locales/*", "!../../features/owner/locales/*"],
  {
    eager: true,
    import: "default",
  },
);

export default Object.assign({}, ...Object.values(folders));

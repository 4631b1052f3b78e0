const folders = import.meta.glob(
  [
    "../../**/locales/es.ts",
    "!../../games/*/locales/*",
    "!../../features/{owner,chats,home,offline,replay,result,review,settings,talk}/locales/*",
  ],
  {
    eager: true,
    import: "default",
  },
);

export default Object.assign({}, ...Object.values(folders));

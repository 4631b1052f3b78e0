const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5L19 7",
  plus: "M12 5v14M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  help: "M12 2a10 10 0 100 20 10 10 0 000-20M9 9.5a3 3 0 114.5 2.6c-1 .6-1.5 1-1.5 2M12 17.5v.1",
  hint: "M9 17v-2a6 6 0 116 0v2zM10 21h4",
  log: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  screen: "M3 5h18v12H3zM8 21h8",
  phone: "M7 3h10v18H7zM11 17.5h2",
  crown: "M4 18L3 7l5.5 4L12 4l3.5 7L21 7l-1 11z",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  again: "M19.5 13A7.5 7.5 0 1118 7.5M19 3v5h-5",
  download: "M12 4v11m-5-4l5 5 5-5M5 20h14",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  talk: "M4 5h16v11h-9l-4 4v-4H4z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  bell: "M5 17h14l-2-3v-4a5 5 0 00-10 0v4zM10.5 20.5h3",
  program: "M8 7l-5 5 5 5M16 7l5 5-5 5",
  info: "M12 2a10 10 0 100 20 10 10 0 000-20M12 11v6M12 7.5v.1",
  block: "M12 2a10 10 0 100 20 10 10 0 000-20M5 5l14 14",
  smile: "M12 2a10 10 0 100 20 10 10 0 000-20M8 14.5a5 5 0 008 0M9 9.5v.1M15 9.5v.1",
  hide: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 10a2 2 0 100 4 2 2 0 000-4M4 20L20 4",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

// The finale as a picture to keep.

import type { Series, Standing } from "../../../api/schema";
import type { OpenRoom } from "../../../state/room/open-room";
import { faceAsImage } from "../../../ui/avatars/faces";
import { colourOf, initialOf, seatName } from "../../../ui/names";
import { language } from "../../../ui/words";
import { roomName, seriesName } from "../names";
import { personAt } from "../Who";
import { awardInWords, headline, NAMES_ON_A_STEP, stepsOf } from "./honours";

const [WIDTH, MARGIN, GAP] = [1200, 48, 12];
const [FLOOR, STEP_WIDTH, ROW_HEIGHT] = [660, 340, 104];
const MOST_IN_ONE_COLUMN = 8;
/** Across, by place. */
const STEP_OFFSETS = [0, -1, 1];
const [FELT, DEEP, GOLD, CREAM, INK] = ["#14524b", "#0d3b36", "#ffce54", "#fff6e3", "#2b211a"];

type Pen = CanvasRenderingContext2D;
type Entrant = Awaited<ReturnType<typeof entrantOf>>;

export async function drawPicture(open: OpenRoom, series: Series): Promise<Blob> {
  const everybody = await Promise.all(series.standings.map((row) => entrantOf(open, row)));
  const columns = everybody.length > MOST_IN_ONE_COLUMN ? 2 : 1;
  const rows = Math.ceil(everybody.length / columns);
  const height = FLOOR + 2 * MARGIN + rows * (ROW_HEIGHT + GAP);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d") as Pen;
  const at = (place: number) => everybody.filter(({ row }) => row.place === place);

  box(pen, FELT, 0, 0, WIDTH, height);
  const day = new Date(series.started_at).toLocaleDateString(language.value, { dateStyle: "long" });
  const title = [roomName(open.room.value), seriesName(series), day].join(" · ");
  const middle = { x: WIDTH / 2, width: WIDTH - 2 * MARGIN, align: "center" } as const;
  write(pen, title, { ...middle, y: 64, size: 32 });
  write(pen, headline(at(1).map(({ name }) => name)), {
    ...middle,
    y: 146,
    size: 72,
    colour: GOLD,
    isBold: true,
  });
  for (const { place } of stepsOf(series)) drawStep(pen, place, at(place));

  const width = (WIDTH - 2 * MARGIN + GAP) / columns - GAP;
  for (const [index, entrant] of everybody.entries()) {
    const [column, row] = [Math.floor(index / rows), index % rows];
    drawRow(pen, entrant, MARGIN + column * (width + GAP), FLOOR + MARGIN + row * (ROW_HEIGHT + GAP), width);
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The picture is too large")))),
  );
}

async function entrantOf(open: OpenRoom, row: Standing) {
  const { people, index } = personAt(open, row.player);
  return {
    row,
    name: seatName(people, index),
    initial: initialOf(people[index]),
    colour: styleValue(colourOf(people, index)),
    face: await faceAsImage(people[index]),
  };
}

function drawStep(pen: Pen, place: number, standing: Entrant[]) {
  const [x, height] = [WIDTH / 2 + STEP_OFFSETS[place - 1] * (STEP_WIDTH + GAP), 270 - 60 * place];
  const [top, middle] = [FLOOR - height, { x, width: STEP_WIDTH, align: "center", isBold: true } as const];
  box(pen, GOLD, x - STEP_WIDTH / 2, top, STEP_WIDTH, height);
  write(pen, String(place), { ...middle, y: top + 48, size: 60, colour: INK });
  if (standing.length <= NAMES_ON_A_STEP) {
    write(pen, standing.map(({ name }) => name).join(", "), { ...middle, y: top - 32, size: 38 });
  }
  const across = Math.min(standing.length, Math.ceil(Math.sqrt(2 * standing.length)));
  const size = Math.min(150, STEP_WIDTH / across);
  for (const [index, entrant] of standing.entries()) {
    const [column, row] = [(index % across) - (across - 1) / 2, Math.floor(index / across) + 0.5];
    drawFace(pen, entrant, x + column * size, top - 64 - row * size, size * 0.94);
  }
}

function drawRow(pen: Pen, entrant: Entrant, x: number, top: number, width: number) {
  const { row, name } = entrant;
  const { title, deed } = awardInWords(row);
  const [y, words] = [top + ROW_HEIGHT / 2, { x: x + 150, width: width - 160 }];
  box(pen, DEEP, x, top, width, ROW_HEIGHT);
  write(pen, String(row.place), { x: x + 34, y, width: 56, size: 32, align: "center" });
  drawFace(pen, entrant, x + 102, y, 72);
  write(pen, name, { ...words, width: words.width - 90, y: y - 20, size: 34, isBold: true });
  write(pen, title ? `${title} · ${deed}` : deed, {
    ...words,
    y: y + 24,
    size: 26,
    colour: title ? GOLD : CREAM,
  });
  write(pen, String(row.points), {
    x: x + width - 20,
    y: y - 18,
    width: 76,
    size: 40,
    align: "right",
    isBold: true,
  });
}

function drawFace(pen: Pen, { colour, face, initial }: Entrant, x: number, y: number, size: number) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, size / 2, 0, 2 * Math.PI);
  pen.fill();
  if (face) pen.drawImage(face, x - 0.42 * size, y - 0.42 * size, 0.84 * size, 0.84 * size);
  else write(pen, initial, { x, y, width: size, size: size / 2, align: "center", isBold: true });
}

function box(pen: Pen, colour: string, x: number, y: number, width: number, height: number) {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

interface Setting {
  x: number;
  y: number;
  /** Longer text is set smaller. */
  width: number;
  size: number;
  colour?: string;
  align?: CanvasTextAlign;
  isBold?: boolean;
}

function write(
  pen: Pen,
  text: string,
  { x, y, width, size, colour = CREAM, align = "left", isBold }: Setting,
) {
  const font = (pixels: number) => `${isBold ? 800 : 400} ${pixels}px ${styleValue("var(--font-text)")}`;
  Object.assign(pen, { font: font(size), fillStyle: colour, textAlign: align, textBaseline: "middle" });
  pen.font = font(size * Math.min(1, width / pen.measureText(text).width));
  pen.fillText(text, x, y);
}

/** A canvas cannot read `var(--name)`. */
function styleValue(variable: string) {
  return getComputedStyle(document.documentElement).getPropertyValue(variable.slice("var(".length, -1));
}

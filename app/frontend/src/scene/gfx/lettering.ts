import { type Painter, stroke } from "./pictures";

/** Cut-cornered strokes, so that the scene looks the same whatever fonts are installed. */
const STROKES: Record<string, string> = {
  "0": "M-9-30H9L18-21V21L9 30H-9L-18 21V-21z",
  "1": "M-12-19L3-30V30",
  "2": "M-18-21L-9-30H9L18-21V-8L-18 18V30H18",
  "3": "M-17-30H17L-2-5H9L18 4V21L9 30H-9L-18 23",
  "4": "M-4-30L-20 13H21M11-8V30",
  "5": "M16-30H-16V-4H9L18 5V21L9 30H-17",
  "6": "M11-30H-4L-18-14V21L-9 30H9L18 21V5L9-4H-18",
  "7": "M-18-30H18L-5 30",
  "8": "M-8-30H8L16-22V-10L-18 8V21L-9 30H9L18 21V8L-16-10V-22z",
  "9": "M-11 30H4L18 14V-21L9-30H-9L-18-21V-5L-9 4H18",
  A: "M-19 30V-16L-7-30H7L19-16V30M-19 8H19",
  B: "M-18-2H8L19 8V21L10 30H-18V-30H8L16-22V-10L8-2",
  K: "M-18-30V30M18-30L-6 0L19 30M-18 0H-6",
  N: "M-19 30V-30L19 30V-30",
};

/** One or two characters, centred. */
export function lettering(text: string): Painter {
  return (pen) => {
    if (text.length > 1) pen.transform(0.8, 0, 0, 1, -25, 0);
    for (const character of text) {
      stroke(STROKES[character] ?? "", 15)(pen);
      pen.translate(49, 0);
    }
  };
}

import type { Cue } from "./cues";
import { type Note, SCORE } from "./score";

const ATTACK_SECONDS = 0.004;
const SILENCE = 0.001;

const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

/** Plays cues from oscillators and noise. Each note's nodes are freed when it stops. */
export class Synth {
  private readonly mix: AudioNode;
  private readonly noise: AudioBuffer;

  constructor(
    private readonly context: BaseAudioContext,
    output: AudioNode,
  ) {
    // Takes the edge off the square waves, then keeps a pile of sounds from clipping.
    this.mix = new BiquadFilterNode(context, { type: "lowpass", frequency: 7000 });
    this.mix
      .connect(new DynamicsCompressorNode(context, { threshold: -12, knee: 10 }))
      .connect(output);

    const { sampleRate } = context;
    this.noise = new AudioBuffer({ length: sampleRate, sampleRate });
    this.noise.copyToChannel(
      Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1),
      0,
    );
  }

  play(cue: Cue): void {
    const { context } = this;
    const panner = new StereoPannerNode(context, { pan: cue.pan });
    panner.connect(this.mix);
    for (const note of SCORE[cue.name]) {
      const start = context.currentTime + (note.at ?? 0);
      const end = start + note.seconds;
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(note.level * cue.volume, start + ATTACK_SECONDS)
        .exponentialRampToValueAtTime(SILENCE * cue.volume, end);

      const [source, voice] = this.voice(note);
      const pitch = note.pitch + cue.transpose;
      voice.frequency
        .setValueAtTime(hertz(pitch), start)
        .exponentialRampToValueAtTime(hertz(pitch + (note.slide ?? 0)), end);
      voice.connect(envelope).connect(panner);
      source.start(start);
      source.stop(end);
    }
  }

  /** The node that starts and stops, and the one that sets the pitch. */
  private voice({ wave }: Note): [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode] {
    if (wave !== "noise") {
      const oscillator = new OscillatorNode(this.context, { type: wave });
      return [oscillator, oscillator];
    }
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise });
    const band = new BiquadFilterNode(this.context, { type: "bandpass" });
    source.connect(band);
    return [source, band];
  }
}

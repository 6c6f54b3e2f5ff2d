declare module "zzfx" {
  export const ZZFX: {
    audioContext: AudioContext;
    buildSamples(...parameters: number[]): number[];
    playSamples(channels: ArrayLike<number>[], volume: number): AudioBufferSourceNode;
  };
}

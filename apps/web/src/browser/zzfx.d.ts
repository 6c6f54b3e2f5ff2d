declare module "zzfx" {
  export const ZZFX: { audioContext: AudioContext };
  export function zzfx(...parameters: number[]): AudioBufferSourceNode;
}

import { LANGUAGES } from './registry.js';
import type { HostNeeds, Toolchain } from './toolchain.js';

export function allToolchains(): Promise<Toolchain[]> {
  return Promise.all(LANGUAGES.flatMap(({ toolchain }) => toolchain?.() ?? []));
}

export const hostNeeds = async (): Promise<HostNeeds[]> => (await allToolchains()).map(({ host }) => host);

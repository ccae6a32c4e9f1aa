// What every worker is made from. The program is compiled once, so a new worker starts at once.
import { asset, type Bundled } from './assets';

export interface WorkerParts {
  script: string;
  module: WebAssembly.Module;
  bundled: Bundled;
}

interface TrustedTypes {
  createPolicy(
    name: string,
    rules: { createScriptURL: (address: string) => string },
  ): { createScriptURL(address: string): string };
}

/** The page's policy allows one maker of script addresses, and this is its only use. */
async function scriptAddress(): Promise<string> {
  const address = URL.createObjectURL(
    new Blob([await asset('worker')], { type: 'text/javascript' }),
  );
  const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
  const policy = trustedTypes?.createPolicy('worker', { createScriptURL: () => address });
  return policy?.createScriptURL(address) ?? address;
}

export async function workerParts(unpacking: Promise<Bundled>): Promise<WorkerParts> {
  const compiling = asset('program').then((bytes) => WebAssembly.compile(bytes));
  const [script, module, bundled] = await Promise.all([scriptAddress(), compiling, unpacking]);
  return { script, module, bundled };
}

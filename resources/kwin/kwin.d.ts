declare const workspace: any;
declare function callDBus(service: string, path: string, face: string, method: string, ...rest: any[]): void;
declare function registerShortcut(name: string, text: string, keys: string, pressed: () => void): void;
// The host puts this before the script.
declare const given: { host: string; shortcut?: string };

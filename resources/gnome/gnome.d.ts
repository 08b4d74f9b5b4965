// The installer puts these before the files, which it joins into one.
declare const Clutter: any, Cogl: any, Gio: any, GLib: any, Meta: any, Shell: any, St: any;
declare const Main: any, PanelMenu: any, KeyboardManager: any, Config: any;
declare const uuid: string;

declare const global: any;
declare const TextDecoder: any;

import type { Api } from "./api";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface ModuleConfig {
    tabledelve: { api: Api };
  }

  interface RequiredModules {
    tabledelve: true;
  }

  interface SettingConfig {
    "tabledelve.lastOptions": string;
    "tabledelve.rollOnDrop": boolean;
    "tabledelve.soloSettings": string;
  }

  namespace Hooks {
    interface HookConfig {
      renderChatInput: (log: object, elements: Record<string, HTMLElement>) => void;
    }
  }
}

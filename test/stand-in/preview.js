import { serve } from "./server.js";

try {
  const { url } = await serve({ port: Number(process.env.PORT ?? 30013) }).catch((error) => {
    if (error.code === "EADDRINUSE") return serve();
    throw error;
  });
  console.log(`Tabledelve is running on a stand-in for Foundry at ${url}?bar\nPress Ctrl+C to stop.`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

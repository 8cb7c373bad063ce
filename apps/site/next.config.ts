import type { NextConfig } from 'next'

const config: NextConfig = {
  output: 'export',
  trailingSlash: true,
  distDir: 'dist',
  // Otherwise `next dev` writes files of its own into this folder.
  agentRules: false,
  experimental: { agentUpgrade: false },
}

export default config

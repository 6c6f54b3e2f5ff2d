export function emojiIn(list: string): string[] {
  return list.trim().split(/\s+/);
}

/** Face N is `ANIMALS[N - 1]`, most distinct first. They are the avatars too. */
export const ANIMALS = emojiIn(`
  🐼 🦊 🐸 🐷 🐧 🐙 🐳 🐞 🐣 🦄 🦉 🐢 🐝 🐮 🦜 🦁 🪼 🐰 🦀 🦚
  🐶 🐵 🐠 🦋 🐘 🐱 🦩 🐌 🦖 🦓 🦆 🦒 🦑 🦔 🐨 🐓 🦐 🐈‍⬛ 🐍 🐴
  🦥 🦈 🐯 🦢 🐬 🦇 🐑 🐿️ 🐲 🐚 🐜 🐫 🪲 🫎 🐡 🦨 🐭 🦧 🦗 🦝`);

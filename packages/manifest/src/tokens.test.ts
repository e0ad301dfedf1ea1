import { expect, it } from "vitest";
import { estimateTokens } from "./tokens.ts";

const orders = Array.from({ length: 100 }, (_, i) => ({
  id: 1000 + i * 37,
  status: i % 2 ? "shipped" : "pending",
  customer_name: "Ada Lovelace",
  total: i * 12.5,
  url: `https://shop.example.com/orders/${i}`,
}));
const sentence =
  "Lists the repositories that the authenticated user has explicit permission to access, sorted by the time of their last update. ";

const japanese =
  "注文の金額を計算し、顧客の電話番号と配送先住所を確認してから請求書を発行します。設定された時間内に支払いがない場合、予約は自動的に取り消されます。";

// The counts are those of gpt-tokenizer's o200k_base.
it.each([
  ["compact JSON", JSON.stringify(orders), 3373],
  ["indented JSON", JSON.stringify(orders, null, 2), 5272],
  ["Traditional Chinese", "客戶反映訂單尚未出貨，請儘快確認倉庫庫存並聯絡物流公司。".repeat(10), 270],
  ["Japanese", japanese.repeat(10), 530],
  ["prose", sentence.repeat(10), 221],
])("estimates %s within a tenth", (_, text, counted) => {
  expect(Math.abs(estimateTokens(text) / counted - 1)).toBeLessThan(0.1);
});

it.each([
  ["客户反馈订单尚未发货，请尽快核实仓库库存并联系物流公司。", 200],
  ["お客様から注文がまだ発送されていないとの連絡がありました。", 180],
  ["ደንበኛው ትዕዛዙ ገና እንዳልተላከ ገልጿል።", 500],
  ["🎉🔥🦄🧪", 90],
])("estimates %s within a fifth", (text, counted) => {
  expect(Math.abs(estimateTokens(text.repeat(10)) / counted - 1)).toBeLessThan(0.2);
});

it("counts nothing for an empty text", () => {
  expect(estimateTokens("")).toBe(0);
});

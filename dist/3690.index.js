export const id = 3690;
export const ids = [3690];
export const modules = {

/***/ 53690:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sendNotice: () => (/* binding */ sendNotice)
/* harmony export */ });
const TELEGRAM_API = 'https://api.telegram.org';
const DISCORD_URL = /\/api\/(v\d+\/)?webhooks\/\d+\/[\w-]+\/?(\?|$)/;
const TIME_LIMIT_MS = 10_000;
/** Discord's limit is the least, at 2,000. */
const LONGEST_TEXT = 1900;
/** Each of these services explains a refusal in its body, which can repeat the secret URL. So we explain it instead. */
const ADVICE = new Map([
    [400, 'Check the chat or the channel.'],
    [401, 'Check the token.'],
    [403, 'Check that the sender may post in that chat.'],
    [404, 'Check the token or the URL.'],
    [429, 'The service is limiting the rate of messages.'],
]);
/** Sends `text`, already escaped, to each place that is named. Never rejects, and no warning holds a token or a URL. */
async function sendNotice(text, options, { fetch, warn }) {
    const { notifyWebhook, telegramToken, telegramChat, telegramApiUrl = TELEGRAM_API } = options;
    const short = text.slice(0, LONGEST_TEXT);
    const messages = [];
    if (notifyWebhook)
        messages.push({ to: 'the webhook', url: notifyWebhook, body: webhookBody(notifyWebhook, short) });
    if (telegramToken && telegramChat) {
        const url = `${telegramApiUrl.replace(/\/+$/, '')}/bot${telegramToken.replace(/^bot/, '')}/sendMessage`;
        const body = { chat_id: telegramChat, text: short, link_preview_options: { is_disabled: true } };
        messages.push({ to: 'Telegram', url, body });
    }
    else if (telegramToken || telegramChat) {
        warn(`No notice was sent to Telegram, because ${telegramToken ? 'telegram-chat' : 'telegram-token'} is not set.`);
    }
    const send = async (message) => {
        const fault = await deliver(message, fetch);
        if (fault)
            warn(`The notice to ${message.to} was not delivered. ${fault}`);
    };
    await Promise.all(messages.map(send));
}
/** Returns what went wrong, if anything did. */
async function deliver({ url, body }, fetch) {
    try {
        const response = await fetch(url, {
            method: 'POST',
            headers: { 'content-type': 'application/json' },
            body: JSON.stringify(body),
            redirect: 'manual',
            signal: AbortSignal.timeout(TIME_LIMIT_MS),
        });
        await response.body?.cancel();
        return response.ok ? undefined : `It answered HTTP ${response.status}. ${ADVICE.get(response.status) ?? ''}`.trim();
    }
    catch (error) {
        if (error instanceof Error && error.name === 'TimeoutError')
            return `It gave no answer in ${TIME_LIMIT_MS / 1000} s.`;
        // The error's own message may hold the URL.
        const code = error.cause?.code;
        return `It could not be reached${typeof code === 'string' ? ` (${code})` : ''}.`;
    }
}
/** Slack, Mattermost, Rocket.Chat and Google Chat take `text`. Discord takes `content`, except at its `/slack` URL. */
function webhookBody(url, text) {
    return DISCORD_URL.test(url) ? { content: text, allowed_mentions: { parse: [] } } : { text };
}


/***/ })

};

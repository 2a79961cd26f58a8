/** The words of Weixin's sign-in, in English and Chinese. */
import { defineText } from '@dsh-tack/ui';

export const loginWords = defineText({
  en: {
    idle: 'Weixin needs no token. Scan a QR code with the app, and that account becomes an owner.',
    signIn: 'Sign in with Weixin',
    signInAgain: 'Sign in again',
    starting: 'Asking Weixin for a QR code…',
    scan: 'Scan this with Weixin on your phone.',
    qr: 'QR code for signing in',
    confirm: 'Scanned. Confirm on your phone.',
    digits: 'Digits shown on your phone',
    wrongDigits: 'Those digits were wrong. Type the ones that your phone shows.',
    verify: 'Continue',
    verifying: 'Checking the digits…',
    done: 'Signed in. Write to the bot in Weixin.',
    doneButStopped: 'Signed in. Press Start, then write to the bot in Weixin.',
    failed: {
      expired: 'The QR code ran out. Sign in again for a new one.',
      'already-bound':
        'Weixin says that this account is connected already, and gave no new token. Use the binding that has it, or disconnect the bot in Weixin and sign in again.',
      error: 'The sign-in did not finish. Try it again.',
    },
  },
  zh: {
    idle: '微信不需要令牌。用微信扫描二维码，扫码的账号就会成为所有者。',
    signIn: '用微信登录',
    signInAgain: '重新登录',
    starting: '正在向微信获取二维码…',
    scan: '请用手机微信扫一扫。',
    qr: '登录二维码',
    confirm: '已扫码。请在手机上确认。',
    digits: '手机上显示的数字',
    wrongDigits: '数字不正确。请输入手机上显示的数字。',
    verify: '提交',
    verifying: '正在核对数字…',
    done: '已登录。请在微信里给机器人发消息。',
    doneButStopped: '已登录。请点“启动”，然后在微信里给机器人发消息。',
    failed: {
      expired: '二维码已过期。请重新登录以获取新的。',
      'already-bound':
        '微信表示这个账号已经连接过，没有发放新令牌。请使用已有的绑定，或在微信中解除连接后重新登录。',
      error: '登录没有完成。请重试。',
    },
  },
});

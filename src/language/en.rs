use super::*;

pub static SERVER: ServerText = ServerText {
    rejection: |code| match code {
        Code::InvalidRequest => "That request could not be read. Reload the page and ask again.",
        Code::MessageTooLong => "That question is too long. Keep it within 1,000 characters.",
        Code::ConversationFull => "This conversation is full. Start a new one to go on.",
        Code::SessionRequired => "Your session has ended. Ask again to start a new one.",
        Code::VerificationFailed => "The human check did not pass. Please try again.",
        Code::UnknownHistory => "This conversation cannot be continued. Start a new one.",
        Code::SensitiveData => {
            "That looks like a card number, an account number or a secret key, so it was not used or kept. Take it out and ask again."
        }
        Code::Moderated => "I can't help with that. Try asking about this site.",
        Code::VisitorLimit => "You have reached your limit of questions for now.",
        Code::GlobalLimit => "The assistant has answered all the questions it can for today.",
        Code::SpendLimit => "The assistant has reached its usage limit for now.",
        Code::Busy => "The assistant is busy with other questions.",
        Code::ModelFailed => "The assistant could not answer just now. Try again in a moment.",
        Code::Unavailable | Code::Unreachable => {
            "The assistant is unavailable right now. Try again in a moment."
        }
    },
    try_again_in: |seconds| match seconds {
        0..=10 => "Try again in a few seconds.".into(),
        11..=60 => "Try again in a minute.".into(),
        61..=5_400 => format!("Try again in {} minutes.", seconds.div_ceil(60)),
        5_401..=172_800 => format!("Try again in {} hours.", seconds.div_ceil(3_600)),
        _ => format!("Try again in {} days.", seconds.div_ceil(86_400)),
    },
    cut: "The answer was cut here because it reached its length limit.",
    narrower_question: "That needs a longer answer than I can give. Could you ask a narrower question?",
    refused: "Sorry, I can't help with that. Feel free to ask something else about this site.",
    quoting: "Quoting from",
    nothing_fits: "I don't know. I found nothing on this site that answers that.",
};

use super::*;

pub static SERVER: ServerText = ServerText {
    rejection: |code| match code {
        Code::InvalidRequest => "Bu istek okunamadı. Sayfayı yenileyip yeniden sorun.",
        Code::MessageTooLong => "Bu soru çok uzun. En fazla 1.000 karakter kullanın.",
        Code::ConversationFull => "Bu sohbet doldu. Devam etmek için yeni bir sohbet başlatın.",
        Code::SessionRequired => "Oturumunuz sona erdi. Yenisini başlatmak için tekrar sorun.",
        Code::VerificationFailed => "İnsan doğrulaması geçilemedi. Lütfen yeniden deneyin.",
        Code::UnknownHistory => "Bu sohbete devam edilemiyor. Yeni bir sohbet başlatın.",
        Code::SensitiveData => {
            "Bu bir kart numarasına, hesap numarasına ya da gizli anahtara benziyor; bu yüzden kullanılmadı ve saklanmadı. Onu çıkarıp yeniden sorun."
        }
        Code::Moderated => "Bu konuda yardımcı olamam. Bu siteyle ilgili bir şey sormayı deneyin.",
        Code::VisitorLimit => "Şimdilik soru sınırınıza ulaştınız.",
        Code::GlobalLimit => "Asistan bugün yanıtlayabileceği tüm soruları yanıtladı.",
        Code::SpendLimit => "Asistan şimdilik kullanım sınırına ulaştı.",
        Code::Busy => "Asistan şu anda başka sorularla meşgul.",
        Code::ModelFailed => "Asistan şu anda yanıt veremedi. Birazdan yeniden deneyin.",
        Code::Unavailable | Code::Unreachable => {
            "Asistan şu anda kullanılamıyor. Birazdan yeniden deneyin."
        }
    },
    try_again_in: |seconds| match seconds {
        0..=10 => "Birkaç saniye sonra yeniden deneyin.".into(),
        11..=5_400 => format!("{} dakika sonra yeniden deneyin.", seconds.div_ceil(60)),
        5_401..=172_800 => format!("{} saat sonra yeniden deneyin.", seconds.div_ceil(3_600)),
        _ => format!("{} gün sonra yeniden deneyin.", seconds.div_ceil(86_400)),
    },
    cut: "Yanıt, uzunluk sınırına ulaştığı için burada kesildi.",
    narrower_question: "Bu, verebileceğimden daha uzun bir yanıt gerektiriyor. Daha dar bir soru sorar mısınız?",
    refused: "Üzgünüm, bu konuda yardımcı olamam. Bu siteyle ilgili başka bir şey sorabilirsiniz.",
    quoting: "Şu sayfadan alıntı:",
    nothing_fits: "Bilmiyorum. Bu sitede bunu yanıtlayan bir şey bulamadım.",
};

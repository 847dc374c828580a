//! The input rules hold for a caller that is not the page.

use crate::harness::*;
use serde_json::json;

#[tokio::test]
async fn each_breach_is_a_400_that_reaches_no_model() {
    let model = Upstream::always(Script::answer("Yes.")).await;
    let docent = Setup::new().claude(&model).start().await;
    let user = json!({ "role": "user", "content": "Hello" });
    for body in [
        json!([[user]]),
        json!({}),
        json!({ "messages": [] }),
        json!({ "messages": [user], "model": "dearer" }),
        json!({ "messages": [user, user] }),
        json!({ "messages": [["user", "Hello"]] }),
        json!({ "messages": [{ "role": "system", "content": "Hello" }] }),
        json!({ "messages": [{ "role": { "user": null }, "content": "Hello" }] }),
        json!({ "messages": [{ "role": "user", "content": "Hello", "name": "x" }] }),
        json!({ "messages": [{ "role": "user", "content": ["Hello"] }] }),
        question(" \n\u{3000}"),
        history("", &["a", "b"]),
        history("", &["a", &"b".repeat(2_501), "c"]),
    ] {
        docent
            .send(&body)
            .await
            .assert_rejected(400, "invalid_request");
    }
    docent
        .ask(&format!("a{}", " ".repeat(1_000)))
        .await
        .assert_rejected(400, "message_too_long");
    docent
        .send(&history("", &["a"; 13]))
        .await
        .assert_rejected(400, "conversation_full");

    let good = question("Hello").to_string();
    let padded = |bytes: usize| (good.clone() + &" ".repeat(bytes - good.len())).into_bytes();
    for (content_type, body) in [
        ("text/plain", good.clone().into_bytes()),
        (
            "application/x-www-form-urlencoded",
            good.clone().into_bytes(),
        ),
        ("application/json", b"{\"messages\": \xff".to_vec()),
        ("application/json", "[".repeat(50_000).into_bytes()),
        ("application/json", padded(100_001)),
    ] {
        let request = docent
            .post("/api/chat")
            .header("content-type", content_type)
            .header("accept", "text/html");
        Reply::to(request.body(body))
            .await
            .assert_rejected(400, "invalid_request");
    }
    assert!(model.calls().is_empty());

    let largest = docent
        .post("/api/chat")
        .header("content-type", "Application/JSON; charset=utf-8")
        .header("accept", "text/html");
    let reply = Reply::to(largest.body(padded(100_000))).await;
    assert_eq!((reply.status, reply.header("location")), (200, ""));
    assert_eq!(
        docent.ask(&format!("{}語", "a".repeat(999))).await.text(),
        "Yes."
    );
}

#[tokio::test]
async fn a_rejection_is_in_the_visitors_language() {
    let docent = Setup::new().start().await;
    let message = async |request| Reply::to(request).await.json()["message"].clone();
    let english = message(docent.chat(&question(""))).await;
    let by_header = message(
        docent
            .chat(&question(""))
            .header("accept-language", "tr-TR,en;q=0.5"),
    )
    .await;
    let by_field = message(docent.chat(&json!({ "messages": [], "language": "tr" }))).await;
    assert_ne!(english, by_header);
    assert_eq!(by_header, by_field);
}

#[tokio::test]
async fn guards_run_in_their_order() {
    let setup = Setup::new().set("server.proxy", "forwarded");
    let from = |docent: &Docent, address: &str, body| {
        Reply::to(docent.chat(&body).header("x-forwarded-for", address))
    };
    let card_after_forgery = || history(&"0".repeat(32), &["a", "b", "4111 1111 1111 1111"]);

    let checking = setup
        .clone()
        .set("verification.method", "pow")
        .start()
        .await;
    from(&checking, "", question(""))
        .await
        .assert_rejected(400, "invalid_request");
    from(&checking, "", question("a"))
        .await
        .assert_rejected(503, "unavailable");
    from(&checking, "192.0.2.1", card_after_forgery())
        .await
        .assert_rejected(401, "session_required");

    let spent = setup
        .set("limits.visitor_per_day", 1)
        .set("limits.global_per_day", 0)
        .start()
        .await;
    from(&spent, "192.0.2.1", card_after_forgery())
        .await
        .assert_rejected(422, "sensitive_data");
    from(&spent, "192.0.2.1", card_after_forgery())
        .await
        .assert_rejected(429, "visitor_limit");
    from(
        &spent,
        "192.0.2.2",
        history(&"0".repeat(32), &["a", "b", "c"]),
    )
    .await
    .assert_rejected(409, "unknown_history");
    from(&spent, "192.0.2.3", question("a"))
        .await
        .assert_rejected(429, "global_limit");
}

-- People are named by id alone, with no foreign key, so that the log outlives them and keeps nothing of the erased.
CREATE TABLE audit_event (
    id VARCHAR(32) PRIMARY KEY,
    happened_at BIGINT NOT NULL,
    actor_id VARCHAR(32) NOT NULL,
    deed VARCHAR(40) NOT NULL,
    subject_id VARCHAR(32) NOT NULL,
    detail VARCHAR(400) NOT NULL
);

CREATE INDEX audit_event_by_time ON audit_event (happened_at);

CREATE TABLE school_class (
    id VARCHAR(32) PRIMARY KEY,
    title VARCHAR(200) NOT NULL,
    join_code VARCHAR(16) NOT NULL UNIQUE,
    joinable BOOLEAN NOT NULL,
    allows_outside BOOLEAN NOT NULL,
    archived BOOLEAN NOT NULL,
    paused_until BIGINT NOT NULL,
    shown_project_id VARCHAR(32) REFERENCES project (id) ON DELETE SET NULL,
    shown_account_id VARCHAR(32),
    created_at BIGINT NOT NULL
);

CREATE TABLE class_member (
    class_id VARCHAR(32) NOT NULL REFERENCES school_class (id) ON DELETE CASCADE,
    account_id VARCHAR(32) NOT NULL REFERENCES account (id) ON DELETE CASCADE,
    teaches BOOLEAN NOT NULL,
    PRIMARY KEY (class_id, account_id)
);

CREATE TABLE assignment (
    id VARCHAR(32) PRIMARY KEY,
    class_id VARCHAR(32) NOT NULL REFERENCES school_class (id),
    title VARCHAR(200) NOT NULL,
    instructions VARCHAR(100000) NOT NULL,
    starter_id VARCHAR(32) NOT NULL REFERENCES project (id),
    published_commit VARCHAR(64),
    due_at BIGINT,
    created_at BIGINT NOT NULL
);

-- starter_commit is the starter's commit that this copy has taken; base_commit is its likeness in the copy's repository.
CREATE TABLE student_work (
    project_id VARCHAR(32) PRIMARY KEY REFERENCES project (id) ON DELETE CASCADE,
    assignment_id VARCHAR(32) NOT NULL REFERENCES assignment (id),
    starter_commit VARCHAR(64) NOT NULL,
    base_commit VARCHAR(64) NOT NULL,
    handed_commit VARCHAR(64),
    handed_at BIGINT,
    latest_checks VARCHAR(1000000),
    handed_checks VARCHAR(1000000),
    mark VARCHAR(40) NOT NULL,
    feedback VARCHAR(8000) NOT NULL,
    in_gallery BOOLEAN NOT NULL,
    hand_raised BOOLEAN NOT NULL
);

CREATE TABLE work_author (
    assignment_id VARCHAR(32) NOT NULL REFERENCES assignment (id),
    account_id VARCHAR(32) NOT NULL REFERENCES account (id) ON DELETE CASCADE,
    project_id VARCHAR(32) NOT NULL REFERENCES student_work (project_id) ON DELETE CASCADE,
    PRIMARY KEY (assignment_id, account_id)
);

CREATE TABLE deadline_extension (
    assignment_id VARCHAR(32) NOT NULL REFERENCES assignment (id) ON DELETE CASCADE,
    account_id VARCHAR(32) NOT NULL REFERENCES account (id) ON DELETE CASCADE,
    due_at BIGINT NOT NULL,
    PRIMARY KEY (assignment_id, account_id)
);

CREATE TABLE work_comment (
    id VARCHAR(32) PRIMARY KEY,
    project_id VARCHAR(32) NOT NULL REFERENCES student_work (project_id) ON DELETE CASCADE,
    author_id VARCHAR(32) NOT NULL REFERENCES account (id) ON DELETE CASCADE,
    file_path VARCHAR(2000) NOT NULL,
    line_number INTEGER NOT NULL,
    line_text VARCHAR(400) NOT NULL,
    node_id VARCHAR(2000) NOT NULL,
    body VARCHAR(8000) NOT NULL,
    created_at BIGINT NOT NULL
);

-- Standard SQL only. Times are milliseconds since 1970, UTC.

CREATE TABLE account (
    id VARCHAR(32) PRIMARY KEY,
    username VARCHAR(64) NOT NULL UNIQUE,
    display_name VARCHAR(200) NOT NULL,
    password_hash VARCHAR(200) NOT NULL,
    account_role VARCHAR(20) NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE project (
    id VARCHAR(32) PRIMARY KEY,
    owner_id VARCHAR(32) NOT NULL REFERENCES account (id),
    slug VARCHAR(100) NOT NULL,
    title VARCHAR(200) NOT NULL,
    created_at BIGINT NOT NULL,
    edited_at BIGINT NOT NULL,
    binned_at BIGINT,
    UNIQUE (owner_id, slug)
);

CREATE TABLE project_member (
    project_id VARCHAR(32) NOT NULL REFERENCES project (id) ON DELETE CASCADE,
    account_id VARCHAR(32) NOT NULL REFERENCES account (id),
    access VARCHAR(20) NOT NULL,
    PRIMARY KEY (project_id, account_id)
);

CREATE TABLE share_link (
    id VARCHAR(32) PRIMARY KEY,
    project_id VARCHAR(32) NOT NULL REFERENCES project (id) ON DELETE CASCADE,
    commit_id VARCHAR(64) NOT NULL,
    created_by VARCHAR(32) NOT NULL REFERENCES account (id),
    created_at BIGINT NOT NULL
);

CREATE TABLE sign_in (
    secret_hash VARCHAR(64) PRIMARY KEY,
    account_id VARCHAR(32) NOT NULL REFERENCES account (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);

CREATE TABLE invitation (
    secret_hash VARCHAR(64) PRIMARY KEY,
    project_id VARCHAR(32) NOT NULL REFERENCES project (id) ON DELETE CASCADE,
    access VARCHAR(20) NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE TABLE git_token (
    secret_hash VARCHAR(64) PRIMARY KEY,
    account_id VARCHAR(32) NOT NULL REFERENCES account (id) ON DELETE CASCADE,
    label VARCHAR(200) NOT NULL,
    created_at BIGINT NOT NULL,
    used_at BIGINT
);

CREATE TABLE project_remote (
    project_id VARCHAR(32) PRIMARY KEY REFERENCES project (id) ON DELETE CASCADE,
    address VARCHAR(1000) NOT NULL,
    username VARCHAR(400) NOT NULL,
    sealed_token VARCHAR(8000) NOT NULL,
    main_branch VARCHAR(400) NOT NULL
);
